package dev.offstage.sample.awkward;

import android.accessibilityservice.AccessibilityServiceInfo;
import android.os.Bundle;
import android.view.accessibility.AccessibilityManager;

/** Shows its tree only while Select to Speak is on, as WeChat does. */
public class Shy extends Notice {

    public Shy() {
        super("Now you see me");
    }

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        TreeHider.hide(getWindow().getDecorView(), () -> !selectToSpeakIsOn());
    }

    private boolean selectToSpeakIsOn() {
        return getSystemService(AccessibilityManager.class)
                .getEnabledAccessibilityServiceList(AccessibilityServiceInfo.FEEDBACK_ALL_MASK)
                .stream()
                .anyMatch(service -> service.getId().contains("SelectToSpeakService"));
    }
}
