# The number of replicas is set by worker-scaling.yaml.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: arena-worker
spec:
  selector:
    matchLabels: { app: arena, role: worker }
  template:
    metadata:
      labels: { app: arena, role: worker }
    spec:
      containers:
        - name: arena
          image: agent-arena
          args: [serve, --role, worker]
          resources:
            requests: { cpu: '1', memory: 768Mi }
            limits: { cpu: '2', memory: 2Gi }
