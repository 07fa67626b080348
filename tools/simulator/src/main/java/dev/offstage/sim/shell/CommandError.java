package dev.offstage.sim.shell;

/** Ends a command with a message on stderr and exit status 1. */
public final class CommandError extends RuntimeException {
    public CommandError(String message) {
        super(message);
    }

    public static CommandError unknown(String subcommand) {
        return new CommandError("Unknown command: " + subcommand);
    }
}
