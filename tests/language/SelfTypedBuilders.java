// A recursive bound lets inherited methods return the subclass.
import java.util.ArrayList;
import java.util.List;

public class SelfTypedBuilders {
    abstract static class Builder<B extends Builder<B>> {
        final List<String> parts = new ArrayList<>();

        @SuppressWarnings("unchecked")
        B add(String part) {
            parts.add(part);
            return (B) this;
        }
    }

    static class Pizza extends Builder<Pizza> {
        Pizza cheese() { return add("cheese"); }
    }

    public static void main(String[] args) {
        System.out.println(new Pizza().add("base").cheese().add("basil").cheese().parts);
        // expect: [base, cheese, basil, cheese]
    }
}
