// Reads comma-separated sales from standard input, reports on them, and fails if any row was bad.
// exit: 2
// stderr: line 5: For input string: "many"
// stderr: line 8: expected 4 fields but found 2
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

public class SalesReport {
    private static final class Sale {
        final String region, product;
        final int units;
        final double price;

        Sale(List<String> fields) {
            if (fields.size() != 4) throw new IllegalArgumentException("expected 4 fields but found " + fields.size());
            region = fields.get(0);
            product = fields.get(1);
            units = Integer.parseInt(fields.get(2));
            price = Double.parseDouble(fields.get(3));
        }

        String getRegion() { return region; }
        double getAmount() { return units * price; }
    }

    private enum State { PLAIN, QUOTED, AFTER_QUOTE }

    static List<String> fieldsOf(String line) {
        List<String> fields = new ArrayList<>();
        StringBuilder field = new StringBuilder();
        State state = State.PLAIN;
        for (char c : (line + ',').toCharArray()) {
            switch (state) {
                case QUOTED:
                    if (c == '"') state = State.AFTER_QUOTE;
                    else field.append(c);
                    break;
                case AFTER_QUOTE:
                    if (c == '"') field.append(c);
                    state = State.PLAIN;
                    // falls through
                default:
                    if (c == '"') {
                        state = State.QUOTED;
                    } else if (c == ',') {
                        fields.add(field.toString().trim());
                        field.setLength(0);
                    } else {
                        field.append(c);
                    }
            }
        }
        return fields;
    }

    static <T, K extends Comparable<? super K>> Map<K, List<T>> groupBy(Iterable<? extends T> items, Function<? super T, ? extends K> key) {
        Map<K, List<T>> groups = new TreeMap<>();
        for (T item : items) groups.computeIfAbsent(key.apply(item), k -> new ArrayList<>()).add(item);
        return groups;
    }

    static <T> double sum(Collection<T> items, ToDoubleFunction<? super T> measure) {
        double total = 0;
        for (T item : items) total += measure.applyAsDouble(item);
        return total;
    }

    public static void main(String[] args) {
        List<Sale> sales = new ArrayList<>();
        int number = 1, bad = 0;
        try (BufferedReader reader = new BufferedReader(new InputStreamReader(System.in))) {
            System.out.println("columns " + fieldsOf(reader.readLine()));
            String line;
            while ((line = reader.readLine()) != null) {
                number++;
                if (line.isBlank() || line.startsWith("#")) continue;
                try {
                    sales.add(new Sale(fieldsOf(line)));
                } catch (IllegalArgumentException e) {
                    System.err.println("line " + number + ": " + e.getMessage());
                    bad++;
                }
            }
        } catch (IOException e) {
            throw new RuntimeException(e);
        }

        int width = 0;
        for (Sale sale : sales) width = Math.max(width, sale.product.length());
        final String row = "  %-" + width + "s %,6d %,12.2f%n";
        final double all = sum(sales, Sale::getAmount);
        groupBy(sales, Sale::getRegion).forEach((region, rows) -> {
            System.out.printf("%S (%.1f%%)%n", region, 100 * sum(rows, Sale::getAmount) / all);
            rows.sort(Comparator.comparingDouble(Sale::getAmount).reversed());
            rows.forEach(sale -> System.out.printf(row, sale.product, sale.units, sale.getAmount()));
        });
        System.out.println("total " + all + " for " + (long) sum(sales, sale -> sale.units) + " units");
        if (bad > 0) System.exit(bad);
    }
}
