package dev.offstage.sample.form;

import android.app.AlertDialog;
import android.os.Bundle;
import android.view.View;
import android.widget.Toast;
import dev.offstage.sample.SampleActivity;

/** Buttons that answer at once, late, elsewhere or not at all, and the way to the other screens. */
public class Menu extends SampleActivity {
    private static final long LOAD_MS = 1500;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        setContentView(R.layout.menu);
        onClick(
                R.id.toast,
                () -> Toast.makeText(this, "Saved to drafts", Toast.LENGTH_SHORT)
                        .show());
        onClick(R.id.confirm, this::confirm);
        onClick(R.id.load, this::load);
        counts(R.id.counter);
        opens(R.id.gestures, Gestures.class);
        opens(R.id.drag, Drag.class);
        opens(R.id.landscape, Landscape.class);
        opens(R.id.second, Second.class);
    }

    private void confirm() {
        new AlertDialog.Builder(this)
                .setTitle("Discard the draft?")
                .setMessage("This cannot be undone.")
                .setPositiveButton("Discard", (dialog, button) -> show(R.id.status, "Discarded"))
                .setNegativeButton("Keep", (dialog, button) -> show(R.id.status, "Kept"))
                .show();
    }

    private void load() {
        View spinner = findViewById(R.id.spinner);
        spinner.setVisibility(View.VISIBLE);
        show(R.id.status, "Loading");
        spinner.postDelayed(
                () -> {
                    spinner.setVisibility(View.GONE);
                    show(R.id.status, "Loaded 3 results");
                },
                LOAD_MS);
    }
}
