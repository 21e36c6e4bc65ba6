// Switches on enums, strings and characters: assembles and runs a program for a little stack machine.
import java.util.ArrayList;
import java.util.List;

public class StackMachine {
    static final int ROUNDS = 1800;

    enum Operation { PUSH, LOAD, STORE, ADD, MULTIPLY, REMAINDER, LESS, JUMP, JUMP_IF_ZERO, HALT }

    record Instruction(Operation operation, int operand) {}

    /** Sums the squares below `n` that are not multiples of three. */
    static final String SOURCE = "0 !a 0 !i @i @n < ?25 @i 3 % ?20 @a @i @i * + 9973 % !a @i 1 + !i ^4 halt";

    static Instruction assemble(String word) {
        return switch (word) {
            case "+" -> new Instruction(Operation.ADD, 0);
            case "*" -> new Instruction(Operation.MULTIPLY, 0);
            case "%" -> new Instruction(Operation.REMAINDER, 0);
            case "<" -> new Instruction(Operation.LESS, 0);
            case "halt" -> new Instruction(Operation.HALT, 0);
            default -> switch (word.charAt(0)) {
                case '@' -> new Instruction(Operation.LOAD, word.charAt(1) - 'a');
                case '!' -> new Instruction(Operation.STORE, word.charAt(1) - 'a');
                case '^' -> new Instruction(Operation.JUMP, Integer.parseInt(word.substring(1)));
                case '?' -> new Instruction(Operation.JUMP_IF_ZERO, Integer.parseInt(word.substring(1)));
                default -> new Instruction(Operation.PUSH, Integer.parseInt(word));
            };
        };
    }

    private final int[] stack = new int[16];
    private final int[] variables = new int[26];
    private int top;

    private void push(int value) { stack[top++] = value; }
    private int pop() { return stack[--top]; }

    int run(Instruction[] program, int n) {
        variables['n' - 'a'] = n;
        int counter = 0;
        while (true) {
            Instruction instruction = program[counter++];
            switch (instruction.operation()) {
                case PUSH -> push(instruction.operand());
                case LOAD -> push(variables[instruction.operand()]);
                case STORE -> variables[instruction.operand()] = pop();
                case ADD -> push(pop() + pop());
                case MULTIPLY -> push(pop() * pop());
                case REMAINDER -> {
                    int divisor = pop();
                    push(pop() % divisor);
                }
                case LESS -> push(pop() > pop() ? 1 : 0);
                case JUMP -> counter = instruction.operand();
                case JUMP_IF_ZERO -> {
                    if (pop() == 0) counter = instruction.operand();
                }
                case HALT -> {
                    return variables[0];
                }
            }
        }
    }

    public static void main(String[] args) {
        long total = 0;
        for (int round = 0; round < ROUNDS; round++) {
            List<Instruction> program = new ArrayList<>();
            for (String word : SOURCE.split(" ")) program.add(assemble(word));
            total += new StackMachine().run(program.toArray(new Instruction[0]), 1000 + round % 100);
        }
        System.out.println("total " + total);
    }
}
