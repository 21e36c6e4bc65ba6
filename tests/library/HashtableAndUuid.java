import java.util.*;

public class HashtableAndUuid {
    public static void main(String[] args) {
        Hashtable<String, Integer> table = new Hashtable<>();
        for (int i = 0; i < 20; i++) {
            table.merge("key" + i * i % 37, i, Integer::sum);
            if (i % 4 == 0) System.out.println(table);
        }
        table.values().removeIf(value -> value % 3 == 0);
        System.out.println(table.remove("key1") + " " + table.keys().nextElement() + " " + table.contains(4));
        System.out.println(new Hashtable<>(table) + " " + table.equals(new HashMap<>(table)));
        try {
            table.put("none", null);
        } catch (NullPointerException e) {
            System.out.println("no nulls");
        }

        UUID fixed = new UUID(0x0123456789abcdefL, -2);
        System.out.println(fixed + " " + fixed.hashCode());
        String random = UUID.randomUUID().toString();
        System.out.println(random.length() + " " + random.charAt(14) + " " + ("89ab".indexOf(random.charAt(19)) >= 0));
    }
}
