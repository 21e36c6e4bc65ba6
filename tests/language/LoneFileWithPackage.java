// A lone file runs whatever folder it is in, and its classes carry its package's name.
package com.example.demo;

public class LoneFileWithPackage {
    public static void main(String[] args) {
        System.out.println(new com.example.demo.Helper().getClass().getName()); // expect: com.example.demo.Helper
    }
}

class Helper {}
