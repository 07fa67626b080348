package dev.offstage.sample.feed;

import android.os.Bundle;
import android.view.ViewGroup;
import android.widget.Button;
import android.widget.ListView;
import dev.offstage.sample.SampleActivity;

/** A long list whose rows are recycled, under a floating button. */
public class FeedActivity extends SampleActivity {
    private static final int TOPICS = 20;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        setContentView(R.layout.feed);
        ListView posts = findViewById(R.id.posts);
        posts.addFooterView(getLayoutInflater().inflate(R.layout.end, posts, false), null, false);
        posts.setAdapter(new PostAdapter(tapped -> show(R.id.status, tapped)));
        onClick(R.id.compose, () -> show(R.id.status, "Tapped New post"));

        ViewGroup strip = findViewById(R.id.topic_strip);
        for (int number = 1; number <= TOPICS; number++) {
            Button topic = new Button(this);
            topic.setText("Topic " + number);
            topic.setOnClickListener(view -> show(R.id.status, "Tapped " + topic.getText()));
            strip.addView(topic);
        }
    }
}
