package org.jumbophp.compiler.codegen;

import static org.junit.jupiter.api.Assertions.assertFalse;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EntryTest {
    @ParameterizedTest
    @EnumSource
    void namesOneMemberOfTheRuntime(Entry entry) {
        assertFalse(entry.resolve().descriptor().isEmpty());
    }
}
