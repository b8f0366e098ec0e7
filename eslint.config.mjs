import js from "@eslint/js";

export default [
    { ignores: ["build/"] },
    js.configs.recommended,
    {
        rules: {
            "eqeqeq": "error",
            "indent": ["error", 4],
            "max-len": ["error", { code: 120, ignorePattern: "qsTranslate" }],
            "no-var": "error",
            "prefer-const": ["error", { destructuring: "all" }],
            "quotes": ["error", "double", { avoidEscape: true }],
            "semi": "error",
        },
    },
    {
        // Tablets keep an old browser for years. The scripts share their names, which tsc checks.
        files: ["resources/web/**"],
        languageOptions: { ecmaVersion: 2020, sourceType: "script" },
        rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }] },
    },
    {
        // These also hold functions that run in the page.
        files: ["tests/**"],
        rules: { "no-undef": "off" },
    },
];
