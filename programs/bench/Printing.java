// String building and printing: invoices made with concatenation, StringBuilder and printf.
public class Printing {
    static final int ROUNDS = 5500;
    static final String[] GOODS = {"espresso", "ristretto", "macchiato", "cortado", "lungo", "affogato", "mocha"};

    record Line(String name, int quantity, int cents) {
        int total() { return quantity * cents; }
    }

    static String money(int cents) {
        return cents / 100 + "." + (cents % 100 < 10 ? "0" : "") + cents % 100;
    }

    static String dotted(String left, String right) {
        StringBuilder row = new StringBuilder(left);
        while (row.length() + right.length() < 32) row.append('.');
        return row.append(right).toString();
    }

    static void printInvoice(int number) {
        System.out.println("Invoice " + number + " for table " + (char) ('A' + number % 26));
        int total = 0;
        String initials = "";
        for (int i = 0; i < 6; i++) {
            Line line = new Line(GOODS[(number + i * i) % GOODS.length], 1 + (number + i) % 4, 180 + number * i % 270);
            System.out.println(dotted(line.quantity() + " x " + line.name(), money(line.total())));
            initials += line.name().substring(0, 1).toUpperCase();
            total += line.total();
        }
        System.out.print(new StringBuilder(initials).reverse());
        System.out.print(' ');
        System.out.println(total / 8.0);
        System.out.printf("%-10s%8d%14.2f%n", "total", number, total / 100.0);
        System.out.println("-".repeat(32));
    }

    public static void main(String[] args) {
        for (int number = 1; number <= ROUNDS; number++) printInvoice(number);
    }
}
