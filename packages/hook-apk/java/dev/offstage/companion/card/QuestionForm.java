package dev.offstage.companion.card;

import android.text.Editable;
import android.text.SpannableStringBuilder;
import android.text.Spanned;
import android.text.TextWatcher;
import android.text.style.ForegroundColorSpan;
import android.text.style.RelativeSizeSpan;
import android.view.LayoutInflater;
import android.view.View;
import android.view.ViewGroup;
import android.widget.CompoundButton;
import android.widget.EditText;
import android.widget.RadioGroup;
import android.widget.TextView;
import dev.offstage.companion.OwnerActivity;
import dev.offstage.companion.R;
import dev.offstage.companion.link.Message;
import java.util.LinkedHashMap;
import java.util.Map;
import org.json.JSONArray;
import org.json.JSONObject;

/** One question on the card: its options, and a field for an answer of the owner's own. */
final class QuestionForm implements TextWatcher {
    private final Map<String, CompoundButton> options = new LinkedHashMap<>();
    private final String id;
    private final boolean multiple;
    private final RadioGroup group;
    private final EditText typed;
    private final Runnable onChange;

    QuestionForm(ViewGroup list, JSONObject question, Runnable onChange) {
        this.onChange = onChange;
        id = question.optString("id");
        multiple = question.optBoolean("multi_select");
        LayoutInflater inflater = LayoutInflater.from(list.getContext());
        View form = inflater.inflate(R.layout.question, list, false);
        TextView header = form.findViewById(R.id.header);
        header.setText(question.optString("header"));
        OwnerActivity.setShown(header, header.length() > 0);
        form.<TextView>findViewById(R.id.text).setText(question.optString("question"));
        group = form.findViewById(R.id.options);
        typed = form.findViewById(R.id.typed);
        typed.addTextChangedListener(this);
        JSONArray given = question.optJSONArray("options");
        for (int i = 0; i < given.length(); i++) {
            View option = inflater.inflate(multiple ? R.layout.option_any : R.layout.option_one, group, false);
            add((CompoundButton) option, given.optJSONObject(i));
        }
        OwnerActivity.setShown(form.findViewById(R.id.any), multiple && !options.isEmpty());
        if (options.isEmpty()) {
            typed.setHint(R.string.own_answer);
        }
        list.addView(form);
    }

    boolean isAnswered() {
        return !text().isEmpty() || options.values().stream().anyMatch(CompoundButton::isChecked);
    }

    JSONObject answer() {
        JSONArray selected = new JSONArray();
        options.keySet().stream()
                .filter(label -> options.get(label).isChecked())
                .forEach(selected::put);
        return new Message().with("id", id).with("selected", selected).with("custom", text()).json;
    }

    @Override
    public void afterTextChanged(Editable text) {
        if (!multiple && text.length() > 0) {
            group.clearCheck();
        }
        onChange.run();
    }

    @Override
    public void beforeTextChanged(CharSequence text, int start, int count, int after) {}

    @Override
    public void onTextChanged(CharSequence text, int start, int before, int count) {}

    /** Without any kind of space at its ends, since the gateway counts those as no answer. */
    private String text() {
        return typed.getText().toString().replaceAll("^[\\s\\p{Z}\\uFEFF]+|[\\s\\p{Z}\\uFEFF]+$", "");
    }

    private void add(CompoundButton button, JSONObject option) {
        String label = option.optString("label");
        String description = option.optString("description");
        SpannableStringBuilder text = new SpannableStringBuilder(label);
        if (!description.isEmpty()) {
            text.append("\n").append(description, new RelativeSizeSpan(0.85f), Spanned.SPAN_EXCLUSIVE_EXCLUSIVE);
            ForegroundColorSpan dim =
                    new ForegroundColorSpan(button.getContext().getColor(R.color.dim));
            text.setSpan(dim, label.length(), text.length(), Spanned.SPAN_EXCLUSIVE_EXCLUSIVE);
        }
        button.setText(text);
        button.setOnCheckedChangeListener((view, checked) -> {
            if (checked && !multiple) {
                typed.setText("");
            }
            onChange.run();
        });
        options.put(label, button);
        group.addView(button);
    }
}
