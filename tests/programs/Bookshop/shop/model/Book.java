package shop.model;

import java.util.Objects;
import shop.store.Repository;

public final class Book implements Repository.Entity<String> {
    private final String title;
    private final Money price;
    private int stock;

    private Book(Builder builder) {
        title = builder.title;
        price = Objects.requireNonNull(builder.price, "price");
        stock = builder.stock;
    }

    public static Builder titled(String title) { return new Builder(title); }

    @Override public String id() { return title; }
    public Money price() { return price; }
    public int stock() { return stock; }
    public void take(int copies) { stock -= copies; }
    @Override public String toString() { return title + " (" + price + ", " + stock + " left)"; }

    public static class Builder {
        private final String title;
        private Money price;
        private int stock = 1;

        Builder(String title) { this.title = title; }
        public Builder price(Money price) { this.price = price; return this; }
        public Builder stock(int stock) { this.stock = stock; return this; }
        public Book build() { return new Book(this); }
    }
}
