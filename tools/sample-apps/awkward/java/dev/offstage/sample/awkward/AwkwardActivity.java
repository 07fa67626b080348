package dev.offstage.sample.awkward;

import android.app.ActivityOptions;
import android.content.Intent;
import android.os.Bundle;
import android.view.Display;
import dev.offstage.sample.SampleActivity;

/** The way to each thing that real apps do to make automation hard. */
public class AwkwardActivity extends SampleActivity {
    private static final String FORM = "dev.offstage.sample.form";

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        setContentView(R.layout.awkward);
        opens(R.id.secure, Secure.class);
        opens(R.id.no_tree, NoTree.class);
        opens(R.id.shy, Shy.class);
        opens(R.id.noisy, Noisy.class);
        opens(R.id.silent, Silent.class);
        onClick(R.id.escape, this::escape);
        onClick(
                R.id.open_form,
                () -> startActivity(new Intent(Intent.ACTION_MAIN)
                        .addCategory(Intent.CATEGORY_LAUNCHER)
                        .setClassName(FORM, FORM + ".FormActivity")
                        .addFlags(Intent.FLAG_ACTIVITY_NEW_TASK)));
        onClick(R.id.crash, () -> {
            throw new IllegalStateException("The Crash button was pressed");
        });
    }

    /** Repeats what NoTree got, since that screen itself cannot be read. */
    @Override
    protected void onResume() {
        super.onResume();
        if (NoTree.pasted != null) {
            show(R.id.status, "Pasted: " + NoTree.pasted);
        }
    }

    private void escape() {
        Intent intent = new Intent(this, Escaped.class).addFlags(Intent.FLAG_ACTIVITY_NEW_TASK);
        startActivity(
                intent,
                ActivityOptions.makeBasic()
                        .setLaunchDisplayId(Display.DEFAULT_DISPLAY)
                        .toBundle());
    }
}
