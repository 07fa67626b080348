package dev.offstage.companion.card;

import android.view.View;
import android.view.ViewGroup;
import android.widget.TextView;
import dev.offstage.companion.OwnerActivity;
import dev.offstage.companion.R;
import dev.offstage.companion.State;
import dev.offstage.companion.Status;
import dev.offstage.companion.link.Message;
import java.util.ArrayList;
import java.util.List;
import org.json.JSONArray;

/** The bottom sheet. It shows the oldest prompt, then the next, and closes when none is left. */
public final class QuestionActivity extends OwnerActivity {
    private final List<QuestionForm> forms = new ArrayList<>();
    private String requestId = "";

    @Override
    protected void onOpen() {
        showLayout(R.layout.card);
        // The notification stays, for coming back later.
        findViewById(R.id.scrim).setOnClickListener(view -> finishAndRemoveTask());
        findViewById(R.id.skip).setOnClickListener(view -> reply(Message.of("skip")));
        findViewById(R.id.send).setOnClickListener(view -> {
            JSONArray answers = new JSONArray();
            forms.forEach(form -> answers.put(form.answer()));
            reply(Message.of("answer").with("answers", answers));
        });
        updateSend();
    }

    @Override
    protected void onState(State state) {
        if (state.prompt == null) {
            // A process that the notification started has yet to hear from the daemon.
            if (state.status != Status.OFFLINE || !requestId.isEmpty()) {
                finishAndRemoveTask();
            }
            return;
        }
        String more = state.waiting == 0 ? "" : " · " + getString(R.string.more_waiting, state.waiting);
        this.<TextView>findViewById(R.id.title).setText(getString(R.string.question_title) + more);
        if (requestId.equals(state.promptId())) {
            return;
        }
        requestId = state.promptId();
        ViewGroup list = findViewById(R.id.questions);
        list.removeAllViews();
        forms.clear();
        JSONArray questions = state.prompt.optJSONArray("questions");
        for (int i = 0; i < questions.length(); i++) {
            forms.add(new QuestionForm(list, questions.optJSONObject(i), this::updateSend));
        }
        updateSend();
    }

    private void updateSend() {
        boolean complete = !forms.isEmpty() && forms.stream().allMatch(QuestionForm::isAnswered);
        View send = findViewById(R.id.send);
        send.setEnabled(complete);
        send.setAlpha(complete ? 1 : 0.35f);
    }

    private void reply(Message message) {
        // Closed first, so that an agent on the main screen does not find the card still there.
        if (app.state.waiting == 0) {
            finishAndRemoveTask();
        }
        app.link.send(message.with("subject", requestId));
    }
}
