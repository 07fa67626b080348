package dev.offstage.sample.feed;

import android.view.LayoutInflater;
import android.view.View;
import android.view.ViewGroup;
import android.widget.BaseAdapter;
import android.widget.Button;
import android.widget.TextView;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

final class PostAdapter extends BaseAdapter {
    private static final int POSTS = 200;
    private static final List<String> AUTHORS = List.of("Ada", "Bruno", "陈静", "Dalia", "Emeka", "민준", "Greta");
    private static final List<String> SUBJECTS =
            List.of("morning run", "sourdough", "今天的晚霞", "night train", "new bicycle");
    private static final List<String> COMMENTS = List.of("3 messages", "1.2k", "1.2万", "1,234");

    private final List<Integer> numbers = new ArrayList<>();
    private final int[] likes = new int[POSTS + 1];
    private final Consumer<String> report;

    PostAdapter(Consumer<String> report) {
        this.report = report;
        for (int number = 1; number <= POSTS; number++) {
            numbers.add(number);
            likes[number] = 10 + number;
        }
    }

    @Override
    public int getCount() {
        return numbers.size();
    }

    @Override
    public Integer getItem(int position) {
        return numbers.get(position);
    }

    @Override
    public long getItemId(int position) {
        return getItem(position);
    }

    @Override
    public View getView(int position, View recycled, ViewGroup list) {
        View row = recycled != null
                ? recycled
                : LayoutInflater.from(list.getContext()).inflate(R.layout.post, list, false);
        int number = getItem(position);
        row.<TextView>findViewById(R.id.author).setText(pick(AUTHORS, number));
        row.<TextView>findViewById(R.id.text).setText("Post " + number + ": " + pick(SUBJECTS, number));
        row.<TextView>findViewById(R.id.comments).setText(pick(COMMENTS, number));
        row.setOnClickListener(view -> report.accept("Opened post " + number));

        Button like = row.findViewById(R.id.like);
        like.setText(likes[number] + " likes");
        like.setOnClickListener(view -> {
            like.setText(++likes[number] + " likes");
            report.accept("Liked post " + number);
        });
        row.findViewById(R.id.delete).setOnClickListener(view -> {
            numbers.remove(Integer.valueOf(number));
            notifyDataSetChanged();
            report.accept("Deleted post " + number);
        });
        return row;
    }

    private static String pick(List<String> choices, int number) {
        return choices.get((number - 1) % choices.size());
    }
}
