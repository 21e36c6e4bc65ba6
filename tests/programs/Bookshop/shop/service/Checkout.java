package shop.service;

import java.util.*;
import java.util.function.BiConsumer;
import shop.model.Book;
import shop.model.Money;
import shop.store.Repository;

public class Checkout {
    public static class OutOfStock extends Exception {
        OutOfStock(Book book) { super(book.toString()); }
    }

    private final Repository<String, Book> books;
    private BiConsumer<Book, Integer> listener = (book, copies) -> book.take(copies);

    public Checkout(Repository<String, Book> books) { this.books = books; }
    public void onSale(BiConsumer<? super Book, ? super Integer> next) { listener = listener.andThen(next); }

    public Money buy(String... titles) throws OutOfStock {
        Map<Book, Integer> basket = new LinkedHashMap<>();
        for (String title : titles) {
            basket.merge(books.find(title).orElseThrow(() -> new NoSuchElementException("no " + title)), 1, Integer::sum);
        }
        Money total = Money.ZERO;
        for (var line : basket.entrySet()) {
            if (line.getKey().stock() < line.getValue()) throw new OutOfStock(line.getKey());
            total = total.plus(line.getKey().price().times(line.getValue()));
        }
        basket.forEach(listener);
        return total;
    }
}
