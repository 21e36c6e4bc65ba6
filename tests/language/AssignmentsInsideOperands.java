// A local that is used as an operand keeps the value it had, whatever later operands do to it.
public class AssignmentsInsideOperands {
    int value;
    AssignmentsInsideOperands next;

    AssignmentsInsideOperands(AssignmentsInsideOperands next) { this.next = next; }

    static class Box<T> { T held; }

    static int fail() { throw new IllegalStateException(); }

    public static void main(String[] args) {
        int x = (x = 3) + x * (x = 4) + x;
        System.out.println(x);
        x += switch (x) { default -> { x = 1; yield x + 1; } };
        System.out.println(x);
        x = x > 0 ? x++ + x : -1;
        boolean flag = x > 0;
        flag = !flag || (flag = false) == flag;
        System.out.println(x + " " + flag);

        var first = new AssignmentsInsideOperands(null);
        var node = first;
        node = new AssignmentsInsideOperands(node);
        node.value += (node = node.next).value + 5;
        System.out.println((node == first) + " " + first.value);
        int[] row = {1, 2};
        row = new int[] {row[1], row[0], row.length};
        row[0] += (row = new int[] {9})[0];
        try {
            row = new int[] {1, fail()};
        } catch (IllegalStateException e) {
            System.out.println(row[0] + " " + row.length);
        }

        Box<Integer> counter = new Box<>();
        counter.held = 127;
        Integer old = counter.held++;
        Box<String> words = new Box<>();
        words.held += 1 + 2 + "" + 'c' + (char) 100 + null + 1.5f;
        Character letter = 'a';
        Byte tiny = 127;
        Object any = "any";
        any += "thing";
        System.out.println(old + " " + counter.held + " " + words.held + " " + ++letter + " " + ++tiny + " " + any);

        StringBuilder text = new StringBuilder("a");
        System.out.println(text + (text.append('b') + "" + text.append('c')) + text);
        long shifted = 1;
        int narrow = 1;
        shifted <<= 65L;
        narrow <<= 33L;
        System.out.println(shifted + " " + narrow + " " + ~shifted);
    }
}
