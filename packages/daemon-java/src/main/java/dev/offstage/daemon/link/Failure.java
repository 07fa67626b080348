package dev.offstage.daemon.link;

/** A known reason why a request was not carried out. The gateway words the next step from the code. */
public final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public final String code;

    public Failure(String code, String message) {
        super(message);
        this.code = code;
    }
}
