package dev.offstage.sample.awkward;

/** Started on display 0, wherever the app was. */
public class Escaped extends Notice {

    public Escaped() {
        super("This screen asked for display 0");
    }
}
