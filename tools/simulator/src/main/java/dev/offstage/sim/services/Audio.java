package dev.offstage.sim.services;

import android.app.AppOpsManager;
import android.media.AudioManager;
import dev.offstage.sim.os.Hook;
import dev.offstage.sim.os.Hooks;
import dev.offstage.sim.os.Journal;

/** Records whether an app's sound and its requests for audio focus got past its app-ops. Nothing is played. */
public final class Audio {
    private Audio() {}

    public static void install(AppOpsService appOps, Journal journal) {
        Hook play = call -> {
            boolean audible = appOps.allows(AppOpsManager.OP_PLAY_AUDIO, call.caller.uid(), call.caller.name());
            journal.add("audio", "package", call.caller.name(), "kind", "play", "allowed", audible);
            return call.proceed();
        };
        Hooks.on("android.media.AudioTrack", "play", play);
        Hooks.on("android.media.MediaPlayer", "start", play);
        Hooks.on("android.media.SoundPool", "play", play);
        Hooks.on("android.media.ToneGenerator", "startTone", play);
        Hooks.on("android.media.AudioManager", "requestAudioFocus", call -> {
            boolean granted = appOps.allows(AppOpsManager.OP_TAKE_AUDIO_FOCUS, call.caller.uid(), call.caller.name());
            journal.add("audio", "package", call.caller.name(), "kind", "focus", "allowed", granted);
            return granted ? AudioManager.AUDIOFOCUS_REQUEST_GRANTED : AudioManager.AUDIOFOCUS_REQUEST_FAILED;
        });
    }
}
