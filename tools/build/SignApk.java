import com.android.apksig.ApkSigner;
import com.android.apksig.KeyConfig;
import java.io.File;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.cert.X509Certificate;
import java.util.List;

/** Arguments: KEYSTORE PASSWORD IN OUT. Aligns an APK and signs it with the store's only key. */
public class SignApk {
    public static void main(String[] args) throws Exception {
        char[] password = args[1].toCharArray();
        KeyStore store = KeyStore.getInstance(new File(args[0]), password);
        String alias = store.aliases().nextElement();
        KeyConfig key = new KeyConfig.Jca((PrivateKey) store.getKey(alias, password));
        List<X509Certificate> chain = List.of((X509Certificate) store.getCertificate(alias));
        new ApkSigner.Builder(List.of(new ApkSigner.SignerConfig.Builder(alias, key, chain).build()))
                .setInputApk(new File(args[2]))
                .setOutputApk(new File(args[3]))
                .setV1SigningEnabled(false)
                .setAlignmentPreserved(false)
                .build()
                .sign();
    }
}
