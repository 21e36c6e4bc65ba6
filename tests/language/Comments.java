// Comments may stand between any tokens, do not nest, and mean nothing inside literals.
public class Comments {
    public static void main(String[] args) {
        int /* a */ value /** b **/ = 6 /*/ c */ / /**/ 2;
        /* // */ value++; /* /* */
        System.out.println(value); // expect: 4
        System.out.println("/* kept */" + '/' + '*'); // expect: /* kept *//*
    }
}
