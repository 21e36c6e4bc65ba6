// Design patterns as a textbook has them: command, observer, singleton and visitor.
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

public class TextEditor {
    interface Listener<E> {
        void changed(E event);
    }

    static class Observable<E> {
        private final List<Listener<? super E>> listeners = new ArrayList<>();

        public Runnable subscribe(Listener<? super E> listener) {
            listeners.add(listener);
            return () -> listeners.remove(listener);
        }

        protected void publish(E event) {
            for (Listener<? super E> listener : new ArrayList<>(listeners)) listener.changed(event);
        }
    }

    static class Document extends Observable<CharSequence> {
        private final StringBuilder text = new StringBuilder();

        void apply(Edit edit) {
            publish(edit.accept(new Visitor<StringBuilder>() {
                @Override public StringBuilder visit(Insert insert) { return text.insert(insert.at, insert.text); }
                @Override public StringBuilder visit(Delete delete) { return text.delete(delete.at, delete.at + delete.text.length()); }
            }));
        }
    }

    interface Visitor<R> {
        R visit(Insert insert);
        R visit(Delete delete);
    }

    abstract static sealed class Edit permits Insert, Delete {
        protected final int at;
        protected final String text;

        protected Edit(int at, String text) {
            this.at = at;
            this.text = text;
        }

        abstract <R> R accept(Visitor<R> visitor);
        abstract Edit inverse();
    }

    static final class Insert extends Edit {
        Insert(int at, String text) { super(at, text); }
        @Override <R> R accept(Visitor<R> visitor) { return visitor.visit(this); }
        @Override Delete inverse() { return new Delete(at, text); }
    }

    static final class Delete extends Edit {
        Delete(int at, String text) { super(at, text); }
        @Override <R> R accept(Visitor<R> visitor) { return visitor.visit(this); }
        @Override Insert inverse() { return new Insert(at, text); }
    }

    enum Growth implements Visitor<Integer> {
        INSTANCE;

        public Integer visit(Insert insert) { return insert.text.length(); }
        public Integer visit(Delete delete) { return -delete.text.length(); }
    }

    static final class History {
        private static class Holder {
            static final History INSTANCE = new History();
        }

        private final Deque<Edit> done = new LinkedList<>(), undone = new LinkedList<>();

        private History() { System.out.println("(history created)"); }
        static synchronized History getInstance() { return Holder.INSTANCE; }

        void perform(Document document, Edit edit) {
            document.apply(edit);
            done.push(edit);
            undone.clear();
        }

        boolean undo(Document document) { return transfer(document, done, undone); }
        boolean redo(Document document) { return transfer(document, undone, done); }

        private static boolean transfer(Document document, Deque<Edit> from, Deque<? super Edit> to) {
            if (from.isEmpty()) return false;
            Edit inverse = from.pop().inverse();
            document.apply(inverse);
            to.push(inverse);
            return true;
        }
    }

    public static void main(String[] args) {
        Document document = new Document();
        AtomicInteger changes = new AtomicInteger();
        Listener<Object> counter = event -> changes.incrementAndGet();
        document.subscribe(counter);
        Runnable mute = document.subscribe(text -> System.out.println(changes + ": \"" + text + '"'));

        System.out.println("editing");
        int growth = 0;
        for (Edit edit : Arrays.asList(new Insert(0, "hello world"), new Insert(5, ", wide"), new Delete(0, "h"), new Insert(0, "J"))) {
            History.getInstance().perform(document, edit);
            growth += edit.accept(Growth.INSTANCE);
        }
        History history = History.getInstance();
        history.undo(document);
        history.undo(document);
        history.redo(document);
        mute.run();
        while (history.undo(document)) ;
        System.out.println("grew by " + growth + ", " + changes.get() + " changes, empty: " + document.text.isEmpty());
    }
}
