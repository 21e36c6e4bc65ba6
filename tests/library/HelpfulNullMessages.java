// A NullPointerException says what failed and which expression was null.
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

public class HelpfulNullMessages {
    static class Node {
        Node next;
        int[] numbers;
        Node[] children = new Node[300];
        String name;
        Integer count;

        Node find(String key, int[] path, Object hint, List<String> seen) {
            return null;
        }

        int depth() {
            return next.depth();
        }
    }

    enum Colour { RED }

    static Node root;
    static int position = 1;
    static String[][] grid = new String[2][2];

    static String nothing() {
        return null;
    }

    static int parameter(long wide, String text) {
        return text.length();
    }

    static int reassigned(String text) {
        text = nothing();
        return text.length();
    }

    static void locals() {
        int a = 1;
        double b = 2;
        String text = null;
        text.isEmpty();
    }

    static void afterBlock() {
        { long gone = 1; }
        int[] numbers = null;
        for (int i = 0; i < 1; i++) numbers[i] = 1;
    }

    static void indexed() {
        Node node = new Node();
        int i = 2;
        node.children[i].name = "x";
    }

    static void inArrayLoop() {
        for (String text : new String[1]) text.length();
    }

    static void inListLoop() {
        List<String> list = new ArrayList<>();
        list.add(null);
        for (String text : list) text.length();
    }

    static void overNullArray() {
        int[] numbers = null;
        for (int number : numbers) position += number;
    }

    static void overNullList() {
        List<String> list = null;
        for (String text : list) position++;
    }

    static void inCatch() {
        try {
            throw new IllegalStateException();
        } catch (IllegalStateException e) {
            String text = e.getMessage();
            text.length();
        }
    }

    static void onEnum() {
        Colour colour = null;
        switch (colour) { case RED -> position++; }
    }

    static void locked() {
        Object lock = null;
        synchronized (lock) { position++; }
    }

    static void thrown() {
        RuntimeException exception = null;
        throw exception;
    }

    static void unboxed() {
        Map<String, Integer> map = new HashMap<>();
        int value = map.get("key");
    }

    static void captured() {
        String text = null;
        int unused = 3;
        Runnable action = () -> text.length();
        action.run();
    }

    static void declaredFirst() {
        String text;
        int other = 1;
        text = null;
        text.length();
    }

    static void show(Runnable action) {
        try {
            action.run();
        } catch (NullPointerException e) {
            System.out.println(e.getMessage());
        }
    }

    public static void main(String[] args) {
        show(() -> root.next = null);
        show(() -> position = root.next.numbers.length);
        show(() -> position = new Node().numbers.length);
        show(() -> position = new Node().numbers[0]);
        show(() -> new Node().depth());
        show(() -> new Node().children[200].depth());
        show(() -> new Node().children[position + 1].depth());
        show(() -> grid[1][position].length());
        show(() -> nothing().concat("x"));
        show(() -> nothing().toString());
        show(() -> nothing().getClass());
        show(() -> new Node().find("a", null, null, null).name.length());
        show(() -> ((String) null).length());
        show(() -> (position > 0 ? nothing() : "x").length());
        show(() -> position = new Node().count);
        show(() -> ((byte[]) null)[0] = 1);
        show(() -> ((Object[]) null)[0].hashCode());
        show(() -> ((StringBuilder) null).append(new StringBuffer()));
        show(() -> parameter(1, null));
        show(() -> reassigned("x"));
        show(HelpfulNullMessages::locals);
        show(HelpfulNullMessages::afterBlock);
        show(HelpfulNullMessages::indexed);
        show(HelpfulNullMessages::inArrayLoop);
        show(HelpfulNullMessages::inListLoop);
        show(HelpfulNullMessages::overNullArray);
        show(HelpfulNullMessages::overNullList);
        show(HelpfulNullMessages::inCatch);
        show(HelpfulNullMessages::onEnum);
        show(HelpfulNullMessages::locked);
        show(HelpfulNullMessages::thrown);
        show(HelpfulNullMessages::unboxed);
        show(HelpfulNullMessages::captured);
        show(HelpfulNullMessages::declaredFirst);
        show(() -> { throw new NullPointerException(); });
        show(() -> Objects.requireNonNull(null));
        show(() -> System.arraycopy(null, 0, null, 0, 0));
    }
}
