// Throwing, catching and cleaning up: transfers between accounts, of which many fail.
public class Exceptions {
    static final int ROUNDS = 2_000_000;

    static class Overdrawn extends Exception {
        final int shortfall;

        Overdrawn(int shortfall) {
            super("overdrawn");
            this.shortfall = shortfall;
        }
    }

    static class TransferFailed extends RuntimeException {
        TransferFailed(Overdrawn cause) {
            super("transfer failed", cause);
        }
    }

    static class Account {
        private int balance = 500;
        private int sessions;

        class Session implements AutoCloseable {
            Session() { sessions++; }

            void withdraw(int amount) throws Overdrawn {
                if (amount == 0) throw new IllegalArgumentException("nothing to withdraw");
                if (amount > balance) throw new Overdrawn(amount - balance);
                balance -= amount;
            }

            @Override
            public void close() { sessions--; }
        }
    }

    private final Account[] accounts = new Account[30];
    private int attempts;

    Exceptions() {
        for (int i = 0; i < accounts.length; i++) accounts[i] = new Account();
    }

    void transfer(int from, int to, int amount) {
        Account target = accounts[to];
        try (Account.Session session = accounts[from].new Session()) {
            session.withdraw(amount);
            target.balance += amount;
        } catch (Overdrawn e) {
            throw new TransferFailed(e);
        } finally {
            attempts++;
        }
    }

    void transferThrough(int brokers, int from, int to, int amount) {
        if (brokers == 0) transfer(from, to, amount);
        else transferThrough(brokers - 1, from, to, amount);
    }

    public static void main(String[] args) {
        Exceptions bank = new Exceptions();
        long shortfall = 0;
        int invalid = 0, seed = 1;
        for (int round = 0; round < ROUNDS; round++) {
            seed = seed * 1664525 + 1013904223;
            try {
                bank.transferThrough(round % 5, (seed >>> 8) % 30, (seed >>> 16) % 32, (seed >>> 24) % 16 * 40);
            } catch (TransferFailed e) {
                shortfall += ((Overdrawn) e.getCause()).shortfall;
            } catch (IllegalArgumentException | ArrayIndexOutOfBoundsException e) {
                invalid++;
            }
        }
        System.out.println(bank.attempts + " attempts, " + invalid + " invalid, short by " + shortfall);
    }
}
