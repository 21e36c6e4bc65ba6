// Long seeded runs of random operations give the JDK's results, orders and exceptions.
// stress: --gc-every 5003 --verify-heap
public class Main {
    public static void main(String[] args) {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 3;
        Sequences.run(rounds);
        Maps.run(rounds);
        Trees.run(rounds);
        Numbers.run(rounds);
        Texts.run(rounds);
    }
}
