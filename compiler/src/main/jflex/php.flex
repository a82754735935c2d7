/* PHP's tokens. Each char of the input is one byte of source. LexerBase scans what a regular expression cannot. */
package org.jumbophp.compiler.syntax;

import static org.jumbophp.compiler.syntax.TokenKind.*;

%%

%class GeneratedLexer
%extends LexerBase
%final
%function scan
%type TokenKind
%16bit
%caseless
%buffer 1
%char
%xstate SCRIPT, PROPERTY, VARIABLE_NAME, OFFSET, QUOTES, BACKTICKS, HEREDOC, NOWDOC, HEREDOC_END

%{
    /** The whole source is the buffer, so the reader has nothing to add. */
    @Override
    void load(char[] source, int start) {
        zzBuffer = source.length == 0 ? zzBuffer : source;
        zzEndRead = source.length;
        zzMarkedPos = start;
        zzReader = java.io.Reader.nullReader();
    }

    @Override
    int start() {
        return (int) yychar;
    }

    @Override
    int end() {
        return start() + yylength();
    }

    @Override
    void endAt(int offset) {
        zzMarkedPos = zzStartRead + offset - start();
    }
%}

%eofval{
    return EOF;
%eofval}

LabelStart = [a-zA-Z_\x80-\xff]
LabelPart  = [a-zA-Z0-9_\x80-\xff]
Label      = {LabelStart} {LabelPart}*
Digits     = [0-9]+ ("_" [0-9]+)*
Fraction   = {Digits}? "." {Digits} | {Digits} "." {Digits}?
Prefixed   = "0x" [0-9a-fA-F]+ ("_" [0-9a-fA-F]+)* | "0b" [01]+ ("_" [01]+)* | "0o" [0-7]+ ("_" [0-7]+)*
Space      = [ \t\r\n]
Blanks     = [ \t]*
Newline    = \r\n | \r | \n
Gap        = ({Space} | "/*" ~"*/" | ("//" [^\r\n]* | "#" ([^\[\r\n] [^\r\n]*)?) [\r\n])
Symbol     = [;:,.\[\]()|\^+\-/*=%!~$<>?@]

%%

<YYINITIAL> {
    "<?="                          { yybegin(SCRIPT); return OPEN_TAG_WITH_ECHO; }
    "<?php" ([ \t] | {Newline})    { yybegin(SCRIPT); return OPEN_TAG; }
    [^]                            { return inlineHtmlOrShortTag(); }
}

<SCRIPT, PROPERTY> {
    {Space}+                       { return WHITESPACE; }
    "#" | "//"                     { return lineComment(); }
    "/*"                           { return blockComment(); }
}

<SCRIPT> {
    "include"            { return INCLUDE; }
    "include_once"       { return INCLUDE_ONCE; }
    "eval"               { return EVAL; }
    "require"            { return REQUIRE; }
    "require_once"       { return REQUIRE_ONCE; }
    "or"                 { return LOGICAL_OR; }
    "xor"                { return LOGICAL_XOR; }
    "and"                { return LOGICAL_AND; }
    "print"              { return PRINT; }
    "yield"              { return YIELD; }
    "instanceof"         { return INSTANCEOF; }
    "new"                { return NEW; }
    "clone"              { return CLONE; }
    "exit"               { return EXIT; }
    "if"                 { return IF; }
    "elseif"             { return ELSEIF; }
    "else"               { return ELSE; }
    "endif"              { return ENDIF; }
    "echo"               { return ECHO; }
    "do"                 { return DO; }
    "while"              { return WHILE; }
    "endwhile"           { return ENDWHILE; }
    "for"                { return FOR; }
    "endfor"             { return ENDFOR; }
    "foreach"            { return FOREACH; }
    "endforeach"         { return ENDFOREACH; }
    "declare"            { return DECLARE; }
    "enddeclare"         { return ENDDECLARE; }
    "as"                 { return AS; }
    "switch"             { return SWITCH; }
    "endswitch"          { return ENDSWITCH; }
    "case"               { return CASE; }
    "default"            { return DEFAULT; }
    "match"              { return MATCH; }
    "break"              { return BREAK; }
    "continue"           { return CONTINUE; }
    "goto"               { return GOTO; }
    "function"           { return FUNCTION; }
    "fn"                 { return FN; }
    "const"              { return CONST; }
    "return"             { return RETURN; }
    "try"                { return TRY; }
    "catch"              { return CATCH; }
    "finally"            { return FINALLY; }
    "throw"              { return THROW; }
    "use"                { return USE; }
    "insteadof"          { return INSTEADOF; }
    "global"             { return GLOBAL; }
    "static"             { return STATIC; }
    "abstract"           { return ABSTRACT; }
    "final"              { return FINAL; }
    "private"            { return PRIVATE; }
    "protected"          { return PROTECTED; }
    "public"             { return PUBLIC; }
    "private(set)"       { return PRIVATE_SET; }
    "protected(set)"     { return PROTECTED_SET; }
    "public(set)"        { return PUBLIC_SET; }
    "readonly"           { return READONLY; }
    "var"                { return VAR; }
    "unset"              { return UNSET; }
    "isset"              { return ISSET; }
    "empty"              { return EMPTY; }
    "__halt_compiler"    { return HALT_COMPILER; }
    "class"              { return CLASS; }
    "trait"              { return TRAIT; }
    "interface"          { return INTERFACE; }
    "extends"            { return EXTENDS; }
    "implements"         { return IMPLEMENTS; }
    "namespace"          { return NAMESPACE; }
    "list"               { return LIST; }
    "array"              { return ARRAY; }
    "callable"           { return CALLABLE; }
    "__line__"           { return LINE; }
    "__file__"           { return FILE; }
    "__dir__"            { return DIR; }
    "__class__"          { return CLASS_C; }
    "__trait__"          { return TRAIT_C; }
    "__method__"         { return METHOD_C; }
    "__function__"       { return FUNC_C; }
    "__property__"       { return PROPERTY_C; }
    "__namespace__"      { return NS_C; }
    "die"                { return EXIT; }

    "yield" {Gap}+ "from" {LabelPart}?         { return yieldFrom(); }
    "enum" {Gap}+ ("extends" | "implements")   { endAt(start() + "enum".length()); return STRING; }
    "enum" {Gap}+ {LabelStart}                 { endAt(start() + "enum".length()); return ENUM; }

    "(" {Blanks} ("int" | "integer") {Blanks} ")"             { return INT_CAST; }
    "(" {Blanks} ("float" | "double" | "real") {Blanks} ")"   { return DOUBLE_CAST; }
    "(" {Blanks} ("string" | "binary") {Blanks} ")"           { return STRING_CAST; }
    "(" {Blanks} "array" {Blanks} ")"                         { return ARRAY_CAST; }
    "(" {Blanks} "object" {Blanks} ")"                        { return OBJECT_CAST; }
    "(" {Blanks} ("bool" | "boolean") {Blanks} ")"            { return BOOL_CAST; }
    "(" {Blanks} "unset" {Blanks} ")"                         { return UNSET_CAST; }
    "(" {Blanks} "void" {Blanks} ")"                          { return VOID_CAST; }

    "#["                 { return ATTRIBUTE; }
    "+="                 { return PLUS_EQUAL; }
    "-="                 { return MINUS_EQUAL; }
    "*="                 { return MUL_EQUAL; }
    "/="                 { return DIV_EQUAL; }
    ".="                 { return CONCAT_EQUAL; }
    "%="                 { return MOD_EQUAL; }
    "&="                 { return AND_EQUAL; }
    "|="                 { return OR_EQUAL; }
    "^="                 { return XOR_EQUAL; }
    "<<="                { return SL_EQUAL; }
    ">>="                { return SR_EQUAL; }
    "??="                { return COALESCE_EQUAL; }
    "||"                 { return BOOLEAN_OR; }
    "&&"                 { return BOOLEAN_AND; }
    "=="                 { return IS_EQUAL; }
    "!="                 { return IS_NOT_EQUAL; }
    "==="                { return IS_IDENTICAL; }
    "!=="                { return IS_NOT_IDENTICAL; }
    "<="                 { return IS_SMALLER_OR_EQUAL; }
    ">="                 { return IS_GREATER_OR_EQUAL; }
    "<=>"                { return SPACESHIP; }
    "<<"                 { return SL; }
    ">>"                 { return SR; }
    "++"                 { return INC; }
    "--"                 { return DEC; }
    "=>"                 { return DOUBLE_ARROW; }
    "::"                 { return DOUBLE_COLON; }
    "\\"                 { return NS_SEPARATOR; }
    "..."                { return ELLIPSIS; }
    "??"                 { return COALESCE; }
    "**"                 { return POW; }
    "**="                { return POW_EQUAL; }
    "|>"                 { return PIPE; }
    "<>"                 { return IS_NOT_EQUAL; }

    "->"                       { enter(PROPERTY); return OBJECT_OPERATOR; }
    "?->"                      { enter(PROPERTY); return NULLSAFE_OBJECT_OPERATOR; }
    "&" {Gap}* ("$" | "...")   { endAt(start() + 1); return AMPERSAND_FOLLOWED_BY_VAR_OR_VARARG; }
    "&"                        { return AMPERSAND_NOT_FOLLOWED_BY_VAR_OR_VARARG; }
    "{"                        { enter(SCRIPT); return OPEN_BRACE; }
    "}"                        { leave(); return CLOSE_BRACE; }
    "?>" {Newline}?            { yybegin(YYINITIAL); return CLOSE_TAG; }
    {Symbol}                   { return ofCharacter(yycharat(0)); }

    {Digits} | {Prefixed}                                    { return integer(); }
    {Fraction} | ({Digits} | {Fraction}) "e" [+-]? {Digits}  { return DNUMBER; }

    "$" {Label}                    { return VARIABLE; }
    "namespace" ("\\" {Label})+    { return NAME_RELATIVE; }
    {Label} ("\\" {Label})+        { return NAME_QUALIFIED; }
    ("\\" {Label})+                { return NAME_FULLY_QUALIFIED; }
    {Label}                        { return STRING; }

    "b"? "'"                       { return singleQuoted(); }
    "b"? \"                        { return doubleQuoted(); }
    "`"                            { yybegin(BACKTICKS); return BACKTICK; }
    "b"? "<<<" {Blanks} ({Label} | "'" {Label} "'" | \" {Label} \") {Newline}   { return heredocStart(); }

    [^]                            { return BAD_CHARACTER; }
}

<PROPERTY> {
    "->"                           { return OBJECT_OPERATOR; }
    "?->"                          { return NULLSAFE_OBJECT_OPERATOR; }
    {Label}                        { leave(); return STRING; }
    [^]                            { endAt(start()); leave(); }
}

<VARIABLE_NAME> {
    {Label} [\[}]                  { endAt(end() - 1); yybegin(SCRIPT); return STRING_VARNAME; }
    [^]                            { endAt(start()); yybegin(SCRIPT); }
}

<OFFSET> {
    {Digits} | {Prefixed}          { return NUM_STRING; }
    "$" {Label}                    { return VARIABLE; }
    {Label}                        { return STRING; }
    "]"                            { leave(); return CLOSE_BRACKET; }
    {Symbol} | [{}\"`]             { return ofCharacter(yycharat(0)); }
    "&"                            { return AMPERSAND_NOT_FOLLOWED_BY_VAR_OR_VARARG; }
    {Space} | [\\'#]               { endAt(start()); leave(); return ENCAPSED_AND_WHITESPACE; }
    [^]                            { return BAD_CHARACTER; }
}

<QUOTES> \"                        { yybegin(SCRIPT); return QUOTE; }
<BACKTICKS> "`"                    { yybegin(SCRIPT); return BACKTICK; }

<QUOTES, BACKTICKS, HEREDOC> {
    "$" {Label} "?"? "->" {LabelStart}   { endAtName(); enter(PROPERTY); return VARIABLE; }
    "$" {Label} "["                      { endAtName(); enter(OFFSET); return VARIABLE; }
    "$" {Label}                          { return VARIABLE; }
    "${"                                 { enter(VARIABLE_NAME); return DOLLAR_OPEN_CURLY_BRACES; }
    "{$"                                 { endAt(start() + 1); enter(SCRIPT); return CURLY_OPEN; }
}

<QUOTES, BACKTICKS> [^]            { return quotedText(); }
<HEREDOC, NOWDOC> [^]              { return heredocText(); }
<HEREDOC_END> [^]                  { return heredocEnd(); }
