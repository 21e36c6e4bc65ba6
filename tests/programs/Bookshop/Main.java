// A layered application in several packages: model, repository and service.
import static shop.model.Money.euros;

import shop.model.*;
import shop.service.Checkout;
import shop.service.Checkout.OutOfStock;
import shop.store.Repository;

public class Main {
    public static void main(String[] args) {
        Repository<String, Book> books = Repository.inMemory();
        books.save(Book.titled("Emma").price(euros(7, 99)).stock(3).build());
        books.save(Book.titled("Ulysses").price(euros(14, 50)).build());
        books.save(Book.titled("Middlemarch").price(euros(11, 5)).stock(9).build());

        Checkout checkout = new Checkout(books);
        checkout.onSale((book, copies) -> System.out.println("  sold " + copies + " × " + book.id()));
        String[][] baskets = {{"Emma", "Ulysses", "Emma"}, {"Ulysses"}, {"Dracula"}, {"Middlemarch"}};
        for (String[] basket : baskets) {
            try {
                Money total = checkout.buy(basket);
                System.out.println("total " + total);
            } catch (OutOfStock e) {
                System.out.println(e);
            } catch (RuntimeException e) {
                System.out.println("failed: " + e.getMessage());
            }
        }
        books.matching(book -> book.stock() > 0).forEach(System.out::println);
    }
}
