package dev.offstage.sample.awkward;

import android.media.AudioAttributes;
import android.media.AudioFocusRequest;
import android.media.AudioFormat;
import android.media.AudioManager;
import android.media.AudioTrack;

/** Asks for audio focus and plays a tone whatever the answer. */
public class Noisy extends Notice {
    private static final int SAMPLE_RATE = 8000;
    private static final int PITCH_HZ = 440;
    private static final AudioAttributes MEDIA =
            new AudioAttributes.Builder().setUsage(AudioAttributes.USAGE_MEDIA).build();

    private final AudioFocusRequest focus = new AudioFocusRequest.Builder(AudioManager.AUDIOFOCUS_GAIN)
            .setAudioAttributes(MEDIA)
            .build();
    private AudioTrack tone;

    public Noisy() {
        super("Audio focus: not asked");
    }

    @Override
    protected void onResume() {
        super.onResume();
        boolean granted = audio().requestAudioFocus(focus) == AudioManager.AUDIOFOCUS_REQUEST_GRANTED;
        show(R.id.status, "Audio focus: " + (granted ? "granted" : "denied"));
        tone = oneSecondOfTone();
        tone.play();
    }

    @Override
    protected void onPause() {
        tone.release();
        audio().abandonAudioFocusRequest(focus);
        super.onPause();
    }

    private AudioManager audio() {
        return getSystemService(AudioManager.class);
    }

    private static AudioTrack oneSecondOfTone() {
        byte[] samples = new byte[SAMPLE_RATE];
        for (int index = 0; index < samples.length; index++) {
            samples[index] = (byte) (128 + 32 * Math.sin(2 * Math.PI * PITCH_HZ * index / SAMPLE_RATE));
        }
        AudioFormat format = new AudioFormat.Builder()
                .setEncoding(AudioFormat.ENCODING_PCM_8BIT)
                .setSampleRate(SAMPLE_RATE)
                .setChannelMask(AudioFormat.CHANNEL_OUT_MONO)
                .build();
        AudioTrack track = new AudioTrack.Builder()
                .setAudioAttributes(MEDIA)
                .setAudioFormat(format)
                .setBufferSizeInBytes(samples.length)
                .build();
        track.write(samples, 0, samples.length, AudioTrack.WRITE_NON_BLOCKING);
        return track;
    }
}
