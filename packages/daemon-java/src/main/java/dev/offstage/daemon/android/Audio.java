package dev.offstage.daemon.android;

import android.media.AudioPlaybackConfiguration;
import android.media.IAudioService;
import android.os.RemoteException;
import android.os.ServiceManager;
import java.util.Set;
import java.util.TreeSet;

/** The audio service. */
public final class Audio {
    private static final IAudioService SERVICE = IAudioService.Stub.asInterface(ServiceManager.getService("audio"));

    private Audio() {}

    /** Empty where the shell lacks MODIFY_AUDIO_ROUTING, since Android then gives every player the uid -1. */
    public static Set<Integer> playingUids() throws RemoteException {
        Set<Integer> uids = new TreeSet<>();
        for (AudioPlaybackConfiguration player : SERVICE.getActivePlaybackConfigurations()) {
            if (player.getPlayerState() == AudioPlaybackConfiguration.PLAYER_STATE_STARTED
                    && player.getClientUid() > 0) {
                uids.add(player.getClientUid());
            }
        }
        return uids;
    }
}
