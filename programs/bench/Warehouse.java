// Getters, setters, fields and statics, with calls that only ever see one receiver class.
public class Warehouse {
    static final int ROUNDS = 22_000;

    static int seed = 42;
    static long revenue;
    static int refusals;
    static int deliveries;

    static int nextRandom(int bound) {
        seed = seed * 1103515245 + 12345;
        return (seed >>> 8) % bound;
    }

    interface Pricing {
        int priceOf(Product product, int quantity);
    }

    static class BulkPricing implements Pricing {
        private final int threshold;

        BulkPricing(int threshold) {
            this.threshold = threshold;
        }

        @Override
        public int priceOf(Product product, int quantity) {
            int price = product.getPrice() * quantity;
            return quantity >= threshold ? price - price / 10 : price;
        }
    }

    abstract static class Item {
        private int stock;

        public int getStock() { return stock; }
        public void setStock(int stock) { this.stock = stock; }
        public boolean has(int quantity) { return getStock() >= quantity; }
        public boolean isLow() { return getStock() < reorderLevel(); }
        protected abstract int reorderLevel();
    }

    static class Product extends Item {
        private final int price;
        private int sold;

        Product(int price) {
            this.price = price;
        }

        public int getPrice() { return price; }
        public int getSold() { return sold; }

        public void sell(int quantity) {
            setStock(getStock() - quantity);
            sold += quantity;
        }

        @Override
        protected int reorderLevel() { return 10 + getPrice() % 7; }
    }

    private final Product[] products = new Product[200];
    private final Pricing pricing = new BulkPricing(6);

    Warehouse() {
        for (int i = 0; i < products.length; i++) products[i] = new Product(50 + nextRandom(900));
    }

    void takeOrder(Product product, int quantity) {
        if (product.has(quantity)) {
            product.sell(quantity);
            revenue += pricing.priceOf(product, quantity);
        } else {
            refusals++;
        }
    }

    void restock() {
        for (Item item : products) {
            if (item.isLow()) {
                item.setStock(item.getStock() + 40);
                deliveries++;
            }
        }
    }

    void openForADay() {
        restock();
        for (int order = 0; order < 500; order++) takeOrder(products[nextRandom(products.length)], 1 + nextRandom(9));
    }

    public static void main(String[] args) {
        Warehouse warehouse = new Warehouse();
        for (int day = 0; day < ROUNDS; day++) warehouse.openForADay();
        int best = 0;
        for (Product product : warehouse.products) best = Math.max(best, product.getSold());
        System.out.println("revenue " + revenue + ", refusals " + refusals + ", deliveries " + deliveries + ", best " + best);
    }
}
