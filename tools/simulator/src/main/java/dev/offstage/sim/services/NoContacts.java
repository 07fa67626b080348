package dev.offstage.sim.services;

import android.database.Cursor;
import android.database.MatrixCursor;
import android.provider.BaseColumns;
import dev.offstage.sim.os.Call;
import java.util.Objects;

/** Stands in for the contacts provider, which apps count on every phone having. It is empty. */
public final class NoContacts {
    Cursor query(Call call) {
        return new MatrixCursor(Objects.requireNonNullElse(call.get(String[].class), new String[] {BaseColumns._ID}));
    }
}
