// A record gets accessors, `toString`, `equals` and `hashCode` from its components.
public class RecordMembers {
    record Item(String name, int count, double price, char grade, boolean stocked, long serial) {}
    record Empty() {}

    public static void main(String[] args) {
        Item item = new Item("pen", 2, 1.5, 'x', true, 1L << 40);
        System.out.println(item + " " + item.name());
        // expect: Item[name=pen, count=2, price=1.5, grade=x, stocked=true, serial=1099511627776] pen
        System.out.println(item.equals(new Item(new String("pen"), 2, 1.5, 'x', true, 1L << 40)) + " " + item.equals(null) + " " + item.equals("pen"));
        // expect: true false false
        System.out.println(item.hashCode() + " " + new Empty() + " " + new Empty().hashCode());
        // expect: 708091410 Empty[] 0
    }
}
