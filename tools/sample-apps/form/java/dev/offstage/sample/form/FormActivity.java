package dev.offstage.sample.form;

import android.os.Bundle;
import android.view.ViewGroup;
import android.view.inputmethod.EditorInfo;
import android.widget.CompoundButton;
import android.widget.EditText;
import android.widget.SeekBar;
import android.widget.TextView;
import dev.offstage.sample.SampleActivity;

/** Fields of every kind that typing has to cope with. */
public class FormActivity extends SampleActivity {

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        setContentView(R.layout.form);
        onClick(R.id.submit, () -> show(R.id.status, summary()));
        opens(R.id.more, Menu.class);
        this.<EditText>findViewById(R.id.search).setOnEditorActionListener((field, action, key) -> {
            // A hardware Enter key arrives with no action id.
            boolean searched = action == EditorInfo.IME_ACTION_SEARCH || key != null;
            if (searched) {
                show(R.id.status, "Searched: " + field.getText());
            }
            return searched;
        });
    }

    private String summary() {
        TextView nickname =
                (TextView) this.<ViewGroup>findViewById(R.id.wrapped).getChildAt(0);
        return String.join(
                "; ",
                "Submitted: name=" + textOf(R.id.name),
                "password=" + textOf(R.id.password),
                "code=" + textOf(R.id.code),
                "digits=" + textOf(R.id.digits),
                "message=" + textOf(R.id.message),
                "paste=" + textOf(R.id.paste_only),
                "nickname=" + nickname.getText(),
                "agree=" + isChecked(R.id.agree),
                "notifications=" + isChecked(R.id.notifications),
                "slider=" + this.<SeekBar>findViewById(R.id.slider).getProgress());
    }

    private boolean isChecked(int id) {
        return this.<CompoundButton>findViewById(id).isChecked();
    }
}
