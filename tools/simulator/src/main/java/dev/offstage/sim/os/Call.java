package dev.offstage.sim.os;

/** One call of a hooked method or of a binder interface. Arguments are found by type, since versions reorder them. */
public final class Call {
    /** The receiver; null for a static method or a binder call. */
    public final Object self;

    public final String name;
    public final Object[] arguments;
    public final AndroidProcess caller = AndroidProcess.current();
    private final Class<?>[] types;
    private final Hook original;

    Call(Object self, String name, Class<?>[] types, Object[] arguments, Hook original) {
        this.self = self;
        this.name = name;
        this.types = types;
        this.arguments = arguments;
        this.original = original;
    }

    /** The first argument declared with this type or a subtype; null if there is none. */
    public <T> T get(Class<T> type) {
        return get(type, 0);
    }

    @SuppressWarnings("unchecked")
    public <T> T get(Class<T> type, int skip) {
        int seen = 0;
        for (int i = 0; i < types.length; i++) {
            if (type.isAssignableFrom(types[i]) && seen++ == skip) return (T) arguments[i];
        }
        return null;
    }

    /** The last argument of this type. */
    @SuppressWarnings("unchecked")
    public <T> T last(Class<T> type) {
        for (int i = types.length - 1; i >= 0; i--) {
            if (type.isAssignableFrom(types[i])) return (T) arguments[i];
        }
        return null;
    }

    public int integer(int skip) {
        return get(int.class, skip);
    }

    public String string(int skip) {
        return get(String.class, skip);
    }

    /** Runs the code that the hook replaced, with {@link #arguments} as they are now. */
    public Object proceed() throws Throwable {
        return original.answer(this);
    }
}
