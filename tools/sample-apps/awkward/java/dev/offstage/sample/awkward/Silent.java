package dev.offstage.sample.awkward;

import android.os.Bundle;
import android.view.View;
import android.view.ViewGroup;
import android.view.accessibility.AccessibilityEvent;

/** Its counter changes with no accessibility event, so a cached tree goes stale, as it can with Compose. */
public class Silent extends Notice {

    public Silent() {
        super("This screen sends no events");
    }

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        getWindow().getDecorView().setAccessibilityDelegate(new View.AccessibilityDelegate() {
            @Override
            public boolean onRequestSendAccessibilityEvent(ViewGroup host, View child, AccessibilityEvent event) {
                return false;
            }

            @Override
            public void sendAccessibilityEventUnchecked(View host, AccessibilityEvent event) {
                if (event.getEventType() == AccessibilityEvent.TYPE_WINDOW_STATE_CHANGED) {
                    super.sendAccessibilityEventUnchecked(host, event);
                }
            }
        });
    }
}
