package dev.offstage.sim.services;

import android.net.Uri;
import android.os.Handler;
import android.os.Looper;
import android.webkit.JavascriptInterface;
import android.webkit.WebResourceRequest;
import android.webkit.WebView;
import android.webkit.WebViewClient;
import com.google.gson.Gson;
import dev.offstage.sim.os.AndroidProcess;
import dev.offstage.sim.os.Call;
import dev.offstage.sim.os.Hooks;
import dev.offstage.sim.os.Journal;
import dev.offstage.sim.os.Reflect;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.robolectric.shadow.api.Shadow;
import org.robolectric.shadows.ShadowWebView;

/** No page loads and no script runs. This records what an app asks of its WebView, and plays the page's part. */
public final class WebViews {
    private static final long TIMEOUT_SECONDS = 30;

    private final Journal journal;
    private final Map<String, Page> pages = new ConcurrentHashMap<>();

    /** The WebView that an app used last. */
    private record Page(WebView view, AndroidProcess app, Handler main, List<Object> interfaces) {}

    public WebViews(Journal journal) {
        this.journal = journal;
        Hooks.on(WebView.class, "loadUrl", call -> {
            Page page = note(call, call.string(0));
            Object result = call.proceed();
            page.main.post(() -> reportLoaded(page, call.string(0)));
            return result;
        });
        Hooks.on(WebView.class, "evaluateJavascript", call -> {
            note(call, call.string(0));
            return call.proceed();
        });
        Hooks.on(WebView.class, "addJavascriptInterface", call -> {
            note(call, call.string(0)).interfaces.add(call.arguments[0]);
            return call.proceed();
        });
        Hooks.on("android.webkit.RoboCookieManager", "setCookie", call -> {
            // The overload with a callback calls this one.
            if (call.arguments.length == 2) record(call, call.string(0), call.string(1));
            return call.proceed();
        });
    }

    /** The page follows a link. Returns "blocked" or "loaded". */
    public String navigate(String packageName, String url) {
        Page page = page(packageName);
        return await(page.main::post, () -> {
            WebViewClient client = Shadow.<ShadowWebView>extract(page.view).getWebViewClient();
            if (client != null && client.shouldOverrideUrlLoading(page.view, request(url))) return "blocked";
            Shadow.<ShadowWebView>extract(page.view).pushEntryToHistory(url);
            reportLoaded(page, url);
            return "loaded";
        });
    }

    /** The page's script calls the app, off its main thread. Returns the result as text. */
    public String call(String packageName, String methodName, List<String> arguments) {
        Page page = page(packageName);
        for (Object target : page.interfaces) {
            for (Method method : target.getClass().getMethods()) {
                boolean fits = method.getName().equals(methodName) && method.getParameterCount() == arguments.size();
                if (!fits || !method.isAnnotationPresent(JavascriptInterface.class)) continue;
                Object[] values = IntStream.range(0, arguments.size())
                        .mapToObj(i -> convert(arguments.get(i), method.getParameterTypes()[i]))
                        .toArray();
                return await(
                        work -> page.app.newThread("JavaBridge", work).start(),
                        () -> Objects.toString(Reflect.invoke(method, target, values), ""));
            }
        }
        throw new IllegalArgumentException(packageName + " offers its page no method " + methodName + ".");
    }

    private static Object convert(String text, Class<?> type) {
        return type == String.class ? text : new Gson().fromJson(text, type);
    }

    private static String await(Executor thread, Supplier<String> work) {
        return CompletableFuture.supplyAsync(work, thread)
                .orTimeout(TIMEOUT_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    private static void reportLoaded(Page page, String url) {
        WebViewClient client = Shadow.<ShadowWebView>extract(page.view).getWebViewClient();
        if (client == null) return;
        client.onPageStarted(page.view, url, null);
        client.onPageFinished(page.view, url);
    }

    private static WebResourceRequest request(String url) {
        Map<String, Object> answers = Map.of(
                "getUrl",
                Uri.parse(url),
                "isForMainFrame",
                true,
                "isRedirect",
                false,
                "hasGesture",
                true,
                "getMethod",
                "GET",
                "getRequestHeaders",
                Map.of());
        return (WebResourceRequest) Proxy.newProxyInstance(
                WebView.class.getClassLoader(),
                new Class<?>[] {WebResourceRequest.class},
                (self, method, arguments) -> answers.get(method.getName()));
    }

    private Page page(String packageName) {
        Page page = pages.get(packageName);
        if (page == null || !page.app.isAlive()) throw new IllegalArgumentException(packageName + " has no WebView.");
        return page;
    }

    private Page note(Call call, String argument) {
        record(call, argument);
        return pages.compute(
                call.caller.name(),
                (name, known) -> known != null && known.view == call.self
                        ? known
                        : new Page(
                                (WebView) call.self,
                                call.caller,
                                new Handler(Looper.getMainLooper()),
                                new CopyOnWriteArrayList<>()));
    }

    private void record(Call call, String... arguments) {
        journal.add("webviews", "package", call.caller.name(), "call", call.name, "args", Arrays.asList(arguments));
    }
}
