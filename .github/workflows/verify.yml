# Both commands install what they need, so there is no set-up step.
name: verify

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  verify:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: ./run test --output-junit "$PWD/build/junit.xml"
      - run: ./run verify
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: findings
          path: |
            build/junit.xml
            build/release/**/arcwalk-reports
            /tmp/arcwalk.*
