package dev.offstage.sample.awkward;

import android.app.Notification;
import android.app.NotificationChannel;
import android.app.NotificationManager;
import android.content.SharedPreferences;
import android.os.Bundle;
import android.util.Log;
import dev.offstage.sample.SampleActivity;

/** Sends a sign-in code as a notification, logs that, and keeps a count in its data. */
public class SignIn extends SampleActivity {
    private static final String CHANNEL = "codes";
    private static final int FIRST_CODE = 482_900;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        setContentView(R.layout.sign_in);
        SharedPreferences saved = getPreferences(MODE_PRIVATE);
        show(R.id.status, "Codes sent: " + saved.getInt("sent", 0));
        opens(R.id.doomed, Doomed.class);
        onClick(R.id.send, () -> {
            int sent = saved.getInt("sent", 0) + 1;
            saved.edit().putInt("sent", sent).commit();
            post(FIRST_CODE + sent);
            Log.w("SignIn", "Sent code number " + sent);
            show(R.id.status, "Codes sent: " + sent);
        });
    }

    private void post(int code) {
        NotificationManager manager = getSystemService(NotificationManager.class);
        manager.createNotificationChannel(
                new NotificationChannel(CHANNEL, "Codes", NotificationManager.IMPORTANCE_HIGH));
        manager.notify(
                1,
                new Notification.Builder(this, CHANNEL)
                        .setSmallIcon(android.R.drawable.ic_dialog_info)
                        .setContentTitle("Sign in (验证码)")
                        .setContentText("Your code is " + code + ".\nTell nobody.")
                        .build());
    }
}
