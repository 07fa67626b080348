package dev.offstage.sim.commands;

import android.os.SystemClock;
import android.view.InputDevice;
import android.view.InputEvent;
import android.view.KeyCharacterMap;
import android.view.KeyEvent;
import android.view.MotionEvent;
import dev.offstage.sim.Phone;
import dev.offstage.sim.shell.Call;
import dev.offstage.sim.shell.CommandError;

/** `input [-d DISPLAY] tap|swipe|keyevent|text` */
record InputCommand(Phone phone, int display) {
    private static final int MOVE_INTERVAL_MS = 8;

    int run(Call call) throws InterruptedException {
        call.take("touchscreen");
        String command = call.next();
        switch (command) {
            case "tap" -> {
                Point point = Point.of(call);
                stroke(point, point, 0);
            }
            case "swipe" -> stroke(Point.of(call), Point.of(call), call.hasNext() ? call.nextInt() : 300);
            case "keyevent" -> call.rest().forEach(this::press);
            case "text" -> type(call.next().replace("%s", " "));
            default -> throw CommandError.unknown(command);
        }
        return 0;
    }

    private record Point(float x, float y) {
        static Point of(Call call) {
            return new Point(Float.parseFloat(call.next()), Float.parseFloat(call.next()));
        }

        Point towards(Point end, float share) {
            return new Point(x + (end.x - x) * share, y + (end.y - y) * share);
        }
    }

    private void stroke(Point from, Point to, int millis) throws InterruptedException {
        long down = SystemClock.uptimeMillis();
        touch(down, MotionEvent.ACTION_DOWN, from);
        for (long elapsed = 0; elapsed < millis; elapsed = SystemClock.uptimeMillis() - down) {
            touch(down, MotionEvent.ACTION_MOVE, from.towards(to, (float) elapsed / millis));
            Thread.sleep(MOVE_INTERVAL_MS);
        }
        touch(down, MotionEvent.ACTION_UP, to);
    }

    private void touch(long down, int action, Point point) {
        MotionEvent event = MotionEvent.obtain(down, SystemClock.uptimeMillis(), action, point.x, point.y, 0);
        event.setSource(InputDevice.SOURCE_TOUCHSCREEN);
        inject(event);
    }

    private void press(String key) {
        long now = SystemClock.uptimeMillis();
        int code = key.matches("\\d+") ? Integer.parseInt(key) : KeyEvent.keyCodeFromString(key);
        for (int action : new int[] {KeyEvent.ACTION_DOWN, KeyEvent.ACTION_UP}) {
            inject(new KeyEvent(
                    now, now, action, code, 0, 0, KeyCharacterMap.VIRTUAL_KEYBOARD, 0, 0, InputDevice.SOURCE_KEYBOARD));
        }
    }

    private void type(String text) {
        KeyEvent[] events =
                KeyCharacterMap.load(KeyCharacterMap.VIRTUAL_KEYBOARD).getEvents(text.toCharArray());
        if (events == null) {
            throw new CommandError("the keyboard has no keys for this text");
        }
        for (KeyEvent event : events) {
            inject(event);
        }
    }

    private void inject(InputEvent event) {
        event.setDisplayId(display);
        phone.inject(event);
    }
}
