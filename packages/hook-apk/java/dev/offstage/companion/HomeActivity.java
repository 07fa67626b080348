package dev.offstage.companion;

import android.content.Intent;
import android.provider.Settings;
import android.widget.Button;
import android.widget.CompoundButton;
import android.widget.TextView;
import dev.offstage.companion.card.QuestionActivity;
import dev.offstage.companion.link.Message;
import dev.offstage.companion.web.ConsoleActivity;
import dev.offstage.companion.web.LiveActivity;

/** The launcher screen. Any app can start it, so it reads nothing from its intent. */
public final class HomeActivity extends OwnerActivity {
    @Override
    protected void onOpen() {
        showLayout(R.layout.home);
        opens(R.id.question, QuestionActivity.class);
        opens(R.id.watch, LiveActivity.class);
        opens(R.id.console, ConsoleActivity.class);
        CompoundButton glow = findViewById(R.id.glow);
        glow.setChecked(app.overlay.wantsGlow());
        glow.setOnCheckedChangeListener((view, checked) -> app.overlay.setWantsGlow(checked));
    }

    @Override
    protected void onState(State state) {
        Status status = state.status;
        TextView heading = findViewById(R.id.status);
        heading.setText(status.heading);
        heading.setCompoundDrawableTintList(getColorStateList(status.color));
        this.<TextView>findViewById(R.id.detail).setText(state.title.isEmpty() ? getText(status.detail) : state.title);
        Button act = findViewById(R.id.act);
        setShown(act, status.command != null);
        if (status.command != null) {
            act.setText(status.button);
            act.setOnClickListener(view -> app.link.send(Message.of(status.command)));
        }
        setShown(findViewById(R.id.question), state.prompt != null);
        setShown(findViewById(R.id.watch), status != Status.OFFLINE);
        setShown(findViewById(R.id.console), status != Status.OFFLINE);
        setShown(findViewById(R.id.grants), !app.notices.areAllowed() || !Settings.canDrawOverlays(this));
    }

    private void opens(int button, Class<?> activity) {
        findViewById(button).setOnClickListener(view -> startActivity(new Intent(this, activity)));
    }
}
