package dev.offstage.sample.form;

import android.net.Uri;
import android.os.Bundle;
import dev.offstage.sample.SampleActivity;

/** Opened by the link offstage-sample://form/item/N. */
public class Item extends SampleActivity {

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        setContentView(R.layout.detail);
        Uri link = getIntent().getData();
        show(R.id.status, link == null ? "No item" : "Item " + link.getLastPathSegment());
        onClick(R.id.close, this::finish);
    }
}
