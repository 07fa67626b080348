package dev.offstage.sim.input;

import dev.offstage.sim.os.Call;
import dev.offstage.sim.os.Unlocked;
import java.util.concurrent.ExecutionException;

/** On Android 11, UiAutomation injects through the window manager. */
public record LegacyInjection(InputService input) {
    @Unlocked
    boolean injectInputAfterTransactionsApplied(Call call) throws InterruptedException, ExecutionException {
        return input.injectInputEvent(call);
    }
}
