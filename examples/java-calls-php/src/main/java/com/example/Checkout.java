package com.example;

import java.util.Map;
import org.jumbophp.runtime.interop.PhpFailure;
import org.jumbophp.runtime.sapi.embed.PhpEngine;
import org.jumbophp.runtime.sapi.embed.PhpRequest;

/** Prices a basket with rules that are written in PHP. */
public final class Checkout {
    /** How Java sees the PHP class. */
    public interface Pricing {
        int total(Map<String, Integer> centsByItem);
    }

    private Checkout() {}

    public static void main(String[] arguments) {
        PhpEngine engine = PhpEngine.create();
        try (PhpRequest request = engine.newRequest()) {
            request.include("Pricing.php");
            Pricing pricing = request.create("Pricing", 10).as(Pricing.class);
            System.out.println(pricing.total(Map.of("tea", 400, "cake", 600)));
            pricing.total(Map.of());
        } catch (PhpFailure failure) {
            System.out.println(failure.phpMessage() + ", line " + failure.line());
        }
    }
}
