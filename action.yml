name: devinfo check
description: Tests the runner's compute devices against requirements, and posts the verdict as the job's summary.
inputs:
  expression:
    description: A requirement, such as "gpu and fp64".
  require:
    description: A file with one requirement on each line.
  program:
    description: A devinfo that the runner has. Without it, this action's own release is fetched.
outputs:
  program:
    description: The devinfo that was used, for later steps.
    value: ${{ steps.fetch.outputs.program }}
  status:
    description: The exit code of devinfo check.
    value: ${{ steps.check.outputs.status }}
runs:
  using: composite
  steps:
    - id: fetch
      shell: bash
      run: '"$GITHUB_ACTION_PATH/release/action-fetch"'
      env:
        PROGRAM: ${{ inputs.program }}
        RELEASES: ${{ github.server_url }}/${{ github.action_repository }}/releases
    - id: check
      shell: bash
      run: '"$GITHUB_ACTION_PATH/release/action-check"'
      env:
        PROGRAM: ${{ steps.fetch.outputs.program }}
        EXPRESSION: ${{ inputs.expression }}
        REQUIRE: ${{ inputs.require }}
