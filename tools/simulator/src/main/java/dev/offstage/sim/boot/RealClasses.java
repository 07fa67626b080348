package dev.offstage.sim.boot;

import java.util.regex.Pattern;

/** The framework classes whose Robolectric shadows are switched off, so that Android's own code runs. */
final class RealClasses {
    private static final Pattern NAMES = Pattern.compile("""
            (?x)(
              android\\.os\\.(Looper|Message|MessageQueue|SystemClock|Binder|AsyncTask|CountDownTimer|Messenger
                |ResultReceiver|PowerManager|UserManager)
            | android\\.app\\.(Activity\\w*|TabActivity|Application|ApplicationPackageManager|ContextImpl|LoadedApk
                |Instrumentation|Service|IntentService|\\w*Dialog|AppOpsManager|KeyguardManager|UiAutomation
                |SearchManager|NotificationManager|PendingIntent)
            | android\\.content\\.(ContextWrapper|ContentResolver|ContentProvider|ContentProviderClient
                |pm\\.SigningInfo|ClipboardManager|BroadcastReceiver|AsyncTaskLoader|AsyncQueryHandler|pm\\.LauncherApps)
            | android\\.view\\.(View|ViewGroup|ViewRootImpl|ViewConfiguration|Window|WindowManager\\w+|Display
                |Choreographer|DisplayEventReceiver|InputEventReceiver|\\w*GestureDetector|Insets(State|Source)
                |ContextThemeWrapper|TouchDelegate|VelocityTracker|accessibility\\.Accessibility\\w+
                |inputmethod\\.InputMethodManager)
            | android\\.widget\\.(?!VideoView)\\w+
            | android\\.hardware\\.(display\\.DisplayManager\\w*|input\\.InputManager\\w*)
            | android\\.(provider\\.Settings|animation\\.ValueAnimator|util\\.Log|compat\\.Compatibility|text\\.TextUtils
                |text\\.method\\.\\w+|window\\.WindowOnBackInvokedDispatcher|companion\\.virtual\\.VirtualDeviceManager)
            | com\\.android\\.internal\\.(policy\\.PhoneWindow|app\\.(AlertController|IAppOpsService))
            )(\\$.*)?""");

    private RealClasses() {}

    static boolean contains(Class<?> type) {
        return NAMES.matcher(type.getName()).matches();
    }
}
