package dev.offstage.sample.form;

import android.content.Context;
import android.os.Bundle;
import android.util.AttributeSet;
import android.view.accessibility.AccessibilityNodeInfo;
import android.widget.EditText;

/** Offers ACTION_SET_TEXT and then refuses it, as some custom editors do. A paste works. */
public class PasteOnlyField extends EditText {
    public PasteOnlyField(Context context, AttributeSet attributes) {
        super(context, attributes);
    }

    @Override
    public boolean performAccessibilityAction(int action, Bundle arguments) {
        return action != AccessibilityNodeInfo.ACTION_SET_TEXT && super.performAccessibilityAction(action, arguments);
    }
}
