/*
 * A first-year exercise: a menu-driven bank, with getters, setters and a checked exception.
 */
import java.util.ArrayList;
import java.util.InputMismatchException;
import java.util.Scanner;

class InsufficientFundsException extends Exception {
    private static final long serialVersionUID = 1L;

    public InsufficientFundsException(double missing) {
        super(String.format("Insufficient funds: $%,.2f short", missing));
    }
}

abstract class Account {
    private static int nextNumber = 1001;
    private final int number = nextNumber++;
    private String owner;
    protected double balance;

    public Account(String owner) {
        this.owner = owner;
    }

    public int getNumber() { return number; }
    public String getOwner() { return owner; }

    public void deposit(double amount) {
        if (amount <= 0) {
            throw new IllegalArgumentException("Amount must be positive, not " + amount);
        }
        balance += amount;
    }

    public void withdraw(double amount) throws InsufficientFundsException {
        if (amount > available()) {
            throw new InsufficientFundsException(amount - available());
        }
        balance -= amount;
    }

    protected double available() { return balance; }
    public abstract void endOfMonth();

    @Override
    public String toString() {
        return String.format("#%d %-16s %-14s %,10.2f", number, getClass().getSimpleName(), getOwner(), balance);
    }
}

class SavingsAccount extends Account {
    public SavingsAccount(String owner) { super(owner); }
    public void endOfMonth() { balance *= 1 + 0.035 / 12; }
}

class CheckingAccount extends Account {
    public CheckingAccount(String owner) { super(owner); }
    protected double available() { return super.available() + 200; }
    public void endOfMonth() { balance -= balance < 0 ? 15 : 2.5; }
}

public class BankAccounts {
    static ArrayList<Account> accounts = new ArrayList<Account>();

    public static Account find(int number) {
        for (int i = 0; i < accounts.size(); i++) {
            if (accounts.get(i).getNumber() == number) {
                return accounts.get(i);
            }
        }
        throw new IllegalArgumentException("No account " + number);
    }

    public static void main(String args[]) {
        Scanner sc = new Scanner(System.in);
        int choice = -1;
        do {
            System.out.print("1=open 2=deposit 3=withdraw 4=month 0=quit > ");
            try {
                choice = sc.nextInt();
                switch (choice) {
                    case 1:
                        char kind = sc.next().toUpperCase().charAt(0);
                        String name = sc.nextLine().trim();
                        accounts.add(kind == 'S' ? new SavingsAccount(name) : new CheckingAccount(name));
                        System.out.println("Opened for " + name);
                        break;
                    case 2:
                        find(sc.nextInt()).deposit(sc.nextDouble());
                        System.out.println("Deposited");
                        break;
                    case 3:
                        find(sc.nextInt()).withdraw(sc.nextDouble());
                        System.out.println("Withdrawn");
                        break;
                    case 4:
                        System.out.println("Statement");
                        for (Account a : accounts) {
                            a.endOfMonth();
                            System.out.println("\t" + a);
                        }
                        break;
                    case 0:
                        System.out.println("Goodbye!");
                        break;
                    default:
                        System.out.println("Invalid choice");
                }
            } catch (InputMismatchException e) {
                System.out.println("Not a number: " + sc.nextLine().trim());
            } catch (InsufficientFundsException | IllegalArgumentException e) {
                System.out.println(e.getMessage());
            }
        } while (choice != 0);
        sc.close();
    }
}
