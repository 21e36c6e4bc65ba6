package java.lang;

import java.util.IdentityHashMap;

/** Lays out a throwable with its frames, suppressed exceptions and causes. */
final class StackTraceText {
    private final StringBuilder text = new StringBuilder();
    private final IdentityHashMap<Throwable, Throwable> seen = new IdentityHashMap<>();

    static String of(Throwable throwable) {
        StackTraceText layout = new StackTraceText();
        layout.addChain(throwable, "", "", new StackTraceElement[0]);
        return layout.text.toString();
    }

    private void addChain(Throwable throwable, String indent, String caption, StackTraceElement[] enclosing) {
        for (; throwable != null; throwable = throwable.getCause()) {
            if (seen.put(throwable, throwable) != null) {
                addLine(indent, caption + "[CIRCULAR REFERENCE: " + throwable + "]");
                return;
            }
            StackTraceElement[] frames = throwable.getStackTrace();
            addLine(indent, caption + throwable);
            addFrames(indent, frames, enclosing);
            for (Throwable suppressed : throwable.getSuppressed()) {
                addChain(suppressed, indent + "\t", "Suppressed: ", frames);
            }
            caption = "Caused by: ";
            enclosing = frames;
        }
    }

    /** The outer frames that the enclosing trace has shown already are only counted. */
    private void addFrames(String indent, StackTraceElement[] frames, StackTraceElement[] enclosing) {
        int shared = 0;
        while (shared < frames.length && shared < enclosing.length
                && frames[frames.length - 1 - shared].equals(enclosing[enclosing.length - 1 - shared])) {
            shared++;
        }
        for (int i = 0; i < frames.length - shared; i++) addLine(indent, "\tat " + frames[i]);
        if (shared > 0) addLine(indent, "\t... " + shared + " more");
    }

    private void addLine(String indent, String line) {
        text.append(indent).append(line).append('\n');
    }
}
