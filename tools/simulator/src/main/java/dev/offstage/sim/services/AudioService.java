package dev.offstage.sim.services;

import android.media.AudioPlaybackConfiguration;
import dev.offstage.sim.os.Call;
import dev.offstage.sim.os.Reflect;
import dev.offstage.sim.pm.Permissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Stands in for IAudioService's list of players. Apps' services do not run here, so a test says who plays. */
public final class AudioService {
    private static final int ANONYMOUS = -1;

    private final Permissions permissions;
    private final Map<Integer, Boolean> playingByUid = new ConcurrentHashMap<>();

    public AudioService(Permissions permissions) {
        this.permissions = permissions;
    }

    public void setPlaying(int uid, boolean playing) {
        playingByUid.put(uid, playing);
    }

    /** A privileged caller gets paused players too. Any other gets the active ones, without their owners. */
    List<AudioPlaybackConfiguration> getActivePlaybackConfigurations(Call call) {
        boolean privileged = permissions.holds(call.caller.uid(), "MODIFY_AUDIO_ROUTING");
        List<AudioPlaybackConfiguration> players = new ArrayList<>();
        playingByUid.forEach((uid, playing) -> {
            if (privileged || playing) players.add(player(players.size() + 1, privileged ? uid : ANONYMOUS, playing));
        });
        return players;
    }

    private static AudioPlaybackConfiguration player(int id, int uid, boolean playing) {
        Object card = Reflect.create(Reflect.type("android.media.PlayerBase$PlayerIdCard"), 0);
        AudioPlaybackConfiguration player = Reflect.create(AudioPlaybackConfiguration.class, card, id, uid, 0);
        Reflect.set(
                player,
                "mPlayerState",
                playing
                        ? AudioPlaybackConfiguration.PLAYER_STATE_STARTED
                        : AudioPlaybackConfiguration.PLAYER_STATE_PAUSED);
        return player;
    }
}
