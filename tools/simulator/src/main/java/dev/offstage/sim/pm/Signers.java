package dev.offstage.sim.pm;

import android.content.pm.PackageParser;
import android.content.pm.Signature;
import android.content.pm.SigningDetails;
import android.content.pm.SigningInfo;
import android.os.Build;
import org.robolectric.shadow.api.Shadow;

/** Who signed an APK. The signature itself is not verified. */
final class Signers {
    private Signers() {}

    static Signature[] of(InstalledApp app) {
        if (app.parsed == null) return new Signature[0];
        try {
            PackageParser.collectCertificates(app.parsed, true);
            return app.parsed.mSigningDetails.signatures;
        } catch (PackageParser.PackageParserException unsigned) {
            return new Signature[0];
        }
    }

    static SigningInfo info(InstalledApp app) {
        Signature[] signers = of(app);
        if (signers.length == 0) return null;
        Object details = app.parsed.mSigningDetails;
        if (Build.VERSION.SDK_INT >= 33) {
            details = Shadow.newInstance(
                    SigningDetails.class,
                    new Class<?>[] {Signature[].class, int.class},
                    new Object[] {signers, app.parsed.mSigningDetails.signatureSchemeVersion});
        }
        return Shadow.newInstance(SigningInfo.class, new Class<?>[] {details.getClass()}, new Object[] {details});
    }
}
