// An enum constant with a body is an instance of its own subclass.
import java.util.function.IntBinaryOperator;

public class EnumBodies {
    enum Operator implements IntBinaryOperator {
        PLUS {
            public int applyAsInt(int a, int b) { return a + b; }
        },
        TIMES {
            public int applyAsInt(int a, int b) { return a * b; }
            @Override public String toString() { return name().toLowerCase(); }
        }
    }

    public static void main(String[] args) {
        for (Operator operator : Operator.values()) System.out.println(operator + " " + operator.applyAsInt(6, 3));
        // expect: PLUS 9
        // expect: times 18
        System.out.println(Operator.PLUS.getClass().getName() + " " + Operator.PLUS.getDeclaringClass().getName());
        // expect: EnumBodies$Operator$1 EnumBodies$Operator
    }
}
